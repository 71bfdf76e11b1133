//! One drawing for each kind of query: a title, a grid and a legend.

use crate::solver::chess::board::Board;
use crate::solver::chess::knight::distance;
use crate::solver::chess::piece::Piece;
use crate::solver::chess::sprite::Layer;
use crate::solver::chess::square::Square;
use crate::solver::query::Query;
use crate::tools::explain::grid::{Glyph, Ink, Style};
use crate::tools::layout::square_name;

const SAFE: Glyph = ('o', Ink::Green);
const ATTACKED: Glyph = ('x', Ink::Red);
const WHITE: Glyph = ('#', Ink::Bold);
const BLACK: Glyph = ('.', Ink::Faint);

pub fn draw(query: &Query, style: Style) -> String {
    match *query {
        Query::WhitePixels(piece, square) => pixels(piece, square, style),
        Query::SafeSquares(ref board) => safe_squares(board, style),
        Query::IsLight(square) => chequer(square, style),
        Query::KnightMoves(from, to) => route(from, to, style),
    }
}

fn safe_squares(board: &Board, style: Style) -> String {
    let safe = board.safe_squares();
    let grid = style.board(|square| match board.piece_at(square) {
        Some(piece) => (piece.letter().into(), Ink::Bold),
        None if safe & square.bit() != 0 => SAFE,
        None => ATTACKED,
    });
    let [safe, attacked] = [SAFE, ATTACKED].map(|glyph| style.paint(glyph));
    format!(
        "Empty squares that no piece attacks\n{grid}\
         {safe} safe, {attacked} attacked; upper case is white\n"
    )
}

fn pixels(piece: Piece, square: Square, style: Style) -> String {
    let is_white = |layer: Layer| layer.is_white(piece, square.is_light());
    let grid = style.screen(|pixel| match is_white(Layer::at(piece, pixel)) {
        true => WHITE,
        false => BLACK,
    });
    let [fill, outline, background] =
        [Layer::Fill, Layer::Outline, Layer::Background].map(|layer| match is_white(layer) {
            true => (0..64).filter(|&pixel| Layer::at(piece, pixel) == layer).count(),
            false => 0,
        });
    let piece = format!("{:?} {:?}", piece.colour, piece.role).to_lowercase();
    let (name, shade) = (square_name(square), shade(square));
    let [white, black] = [WHITE, BLACK].map(|glyph| style.paint(glyph));
    format!(
        "White pixels of a {piece} on {name}, a {shade} square\n{grid}\
         {white} white, {black} black; \
         {fill} fill + {outline} outline + {background} background = {}\n",
        fill + outline + background
    )
}

fn chequer(asked: Square, style: Style) -> String {
    const ASKED: Glyph = ('@', Ink::Yellow);
    let grid = style.board(|square| match square.is_light() {
        _ if square == asked => ASKED,
        true => WHITE,
        false => BLACK,
    });
    let (name, shade) = (square_name(asked), shade(asked));
    let [light, dark, asked] = [WHITE, BLACK, ASKED].map(|glyph| style.paint(glyph));
    format!(
        "Is {name} light?\n{grid}{light} light, {dark} dark; {asked} is {name}, which is {shade}\n"
    )
}

fn route(from: Square, to: Square, style: Style) -> String {
    let step_closer = |&at: &Square| {
        let mut squares = (0..64).map(Square::from_index);
        squares.find(|&next| distance(at, next) == 1 && distance(next, to) < distance(at, to))
    };
    let route: Vec<Square> = std::iter::successors(Some(from), step_closer).collect();
    let grid = style.board(|square| match route.iter().position(|&stop| stop == square) {
        Some(moves) => (char::from(b'0' + moves as u8), Ink::Yellow),
        None => BLACK,
    });
    let stops: Vec<String> = route.into_iter().map(square_name).collect();
    let (from, to, stops) = (square_name(from), square_name(to), stops.join(" -> "));
    format!("Fewest knight moves from {from} to {to}\n{grid}One shortest route: {stops}\n")
}

fn shade(square: Square) -> &'static str {
    match square.is_light() {
        true => "light",
        false => "dark",
    }
}
