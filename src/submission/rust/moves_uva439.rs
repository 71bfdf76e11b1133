use crate::query::square_names;
use crate::query::uva439::write_answer;
