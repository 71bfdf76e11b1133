use std::process::ExitCode;

fn main() -> ExitCode {
    chessq::command_line()
}
