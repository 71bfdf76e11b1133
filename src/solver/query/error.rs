//! Why a line is bad, in words.

use std::error::Error;
use std::fmt;

use crate::solver::query::text::{characters, excerpt};

/// Why a text is not a valid query. It displays as the cause, with the likely fix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    column: usize,
    culprit: String,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    NoQuery,
    Utf16WithoutBom,
    Invisible,
    CurlyQuote,
    LookAlike,
    UrlEncoded,
    MisplacedNumber,
    UnclosedQuote,
    OtherTag,
    NoBoardInTag,
    TableHeader,
    TableRow,
    UciCommand,
    BeforeBoard,
    InsideBoard,
    NoPieceInRank(usize),
    NoRunInRank(usize),
    RankWidth {
        rank: usize,
        squares: usize,
    },
    RankCount(usize),
    Pocket,
    SecondBoard,
    SlashInNote,
    AfterBoard,
    NoColour,
    NoRole,
    Miscased(String),
    OffBoard,
    NoSquare,
    MissingSquare,
    NoSeparator,
    AfterQuery,
    SecondLine,
    /// The caller wants one kind of query, which this names.
    Expected(&'static str),
}

impl ParseError {
    /// `culprit` is the text at fault. It must be a slice of `line`, which gives its column.
    pub(crate) fn new(line: &[u8], culprit: &[u8], cause: Cause) -> ParseError {
        let offset = culprit.as_ptr() as usize - line.as_ptr() as usize;
        ParseError {
            column: characters(&line[..offset]).count() + 1,
            culprit: excerpt(culprit, 24),
            cause,
        }
    }

    /// Where the fault starts, in characters, counting from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// Whether the line looks like a query with a mistake in it, and not like something else.
    pub(crate) fn is_near_miss(&self) -> bool {
        !matches!(self.cause, Cause::NoQuery | Cause::MisplacedNumber)
    }
}

impl Error for ParseError {}

impl fmt::Display for ParseError {
    #[rustfmt::skip]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use self::Cause::*;
        let it = &self.culprit;
        match self.cause {
            NoQuery => write!(f, "`{}` is no piece query, board, square or pair of \
                squares; start a title or comment with `#`", it),
            Utf16WithoutBom => write!(f, "this looks like UTF-16 without a byte-order \
                mark, or UTF-32; save the input as UTF-8"),
            Invisible => write!(f, "`{}` is an invisible character; remove it", it),
            CurlyQuote => write!(f, "`{}` is a curly quote; use straight quotes or none", it),
            LookAlike => write!(f, "`{}` is not ASCII, though it may look so; retype it", it),
            UrlEncoded => write!(f, "`{}` is URL-encoded; decode the line first", it),
            MisplacedNumber => write!(f, "`{}` is a number; only a file's first line may \
                be a case count", it),
            UnclosedQuote => write!(f, "the line opens with `{}` but does not end with it", it),
            OtherTag => write!(f, "`{}` is no tag of the form `[FEN \"...\"]`", it),
            NoBoardInTag => write!(f, "`{}` is no board, which a FEN tag must hold", it),
            TableHeader => write!(f, "this looks like a CSV header; remove it, and keep only \
                the board's column"),
            TableRow => write!(f, "this looks like a CSV row with a board in it; keep only \
                the board's column, for example with `cut`"),
            UciCommand => write!(f, "`position fen` is a UCI command; remove it and keep \
                the board"),
            BeforeBoard => write!(f, "`{}` stands before the board; remove it", it),
            InsideBoard => write!(f, "`{}` stands inside the board; only `/` may \
                separate its ranks", it),
            NoPieceInRank(rank) => write!(f, "`{}` in rank {} is no piece; use KQBNRP for \
                white and kqbnrp for black", it, rank),
            NoRunInRank(rank) => write!(f, "`{}` in rank {} is no count of empty squares; \
                use 1 to 8", it, rank),
            RankWidth { rank, squares } => write!(f, "rank {} (`{}`) has {} square{}, not 8",
                rank, it, squares, plural(squares as u64)),
            RankCount(ranks) => write!(f, "the board has {} rank{}, not 8",
                ranks, plural(ranks as u64)),
            Pocket => write!(f, "`{}` looks like a crazyhouse pocket; remove it", it),
            SecondBoard => write!(f, "a second board starts here; give each its own line (`cat` \
                joins two lines if a file has no last line end)"),
            SlashInNote => write!(f, "the note `{}` has a `/`, so it could hide a second \
                board; remove it", it),
            AfterBoard => write!(f, "`{}` follows the board, where only the side to move \
                (`w` or `b`) or `;` and a note may", it),
            NoColour => write!(f, "`{}` is no colour; a piece query starts with `w` or \
                `b`, as in `wRa1`", it),
            NoRole => write!(f, "`{}` is no piece; use one of KQBNRP", it),
            Miscased(ref fixed) => write!(f, "`{}` should be `{}`: piece queries are \
                case-sensitive", it, fixed),
            OffBoard => write!(f, "square `{}` is off the board, which runs from a1 to h8", it),
            NoSquare => write!(f, "`{}` is no square; write a file and a rank, as in `e4`", it),
            MissingSquare => write!(f, "a square should follow `{}`", it),
            NoSeparator => write!(f, "`{}` cannot separate two squares; use a blank, \
                or one of `,` `;` `-`", it),
            SecondLine => write!(f, "another line follows; parse one at a time"),
            Expected(wanted) if it.is_empty() => write!(f, "expected {}, but found \
                nothing", wanted),
            Expected(wanted) => write!(f, "expected {}, but found `{}`", wanted, it),
            AfterQuery => write!(f, "`{}` follows a complete query; give each query its \
                own line, and nothing else", it),
        }
    }
}

/// The "s" of "2 ranks", or nothing if `count` is 1.
pub fn plural(count: u64) -> &'static str {
    if count == 1 {
        ""
    } else {
        "s"
    }
}
