//! Lays out 8x8 glyphs as text, in colour where that is wanted.

use crate::solver::chess::square::Square;

#[derive(Clone, Copy)]
pub enum Style {
    Plain,
    Coloured,
}

/// The values are ANSI codes. Colour only ever repeats what the glyphs say.
#[derive(Clone, Copy)]
pub enum Ink {
    Bold = 1,
    Faint = 2,
    Red = 31,
    Green = 32,
    Yellow = 33,
}

pub type Glyph = (char, Ink);

impl Style {
    pub fn paint(self, (symbol, ink): Glyph) -> String {
        match self {
            Style::Plain => symbol.into(),
            Style::Coloured => format!("\x1b[{}m{symbol}\x1b[0m", ink as u8),
        }
    }

    /// A board as white sees it, with file and rank labels.
    pub fn board(self, glyph: impl Fn(Square) -> Glyph) -> String {
        let rank = |rank: u8| {
            let glyphs = (0..8).flat_map(|file| Square::new(file, rank)).map(&glyph);
            self.row(&(rank + 1).to_string(), glyphs)
        };
        (0..8).rev().map(rank).collect::<String>() + "   a b c d e f g h\n"
    }

    /// Pixels from 0 to 63, in reading order.
    pub fn screen(self, glyph: impl Fn(usize) -> Glyph) -> String {
        (0..8).map(|row| self.row(" ", (row * 8..row * 8 + 8).map(&glyph))).collect()
    }

    fn row(self, label: &str, glyphs: impl Iterator<Item = Glyph>) -> String {
        let glyphs: Vec<String> = glyphs.map(|glyph| self.paint(glyph)).collect();
        format!("{label}  {}\n", glyphs.join(" "))
    }
}
