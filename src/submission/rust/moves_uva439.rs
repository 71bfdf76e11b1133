use crate::chess::knight;
use crate::chess::square::Square;
use crate::query::answer::write_uva439;

fn write_answer(from: Square, to: Square, output: &mut Vec<u8>) {
    write_uva439(from, to, knight::distance(from, to), output);
}
