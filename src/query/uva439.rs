//! Knight moves as UVa 439 words them.

use crate::chess::knight;
use crate::chess::square::Square;
use crate::query::square_names::name;

/// The problem wants "moves" even after 1.
#[inline(always)]
pub fn write_answer(from: Square, to: Square, output: &mut Vec<u8>) {
    output.extend_from_slice(b"To get from ");
    output.extend_from_slice(&name(from));
    output.extend_from_slice(b" to ");
    output.extend_from_slice(&name(to));
    output.extend_from_slice(b" takes ");
    output.push(b'0' + knight::distance(from, to));
    output.extend_from_slice(b" knight moves.\n");
}
