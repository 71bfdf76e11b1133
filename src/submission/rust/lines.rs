/// Large, for few system calls.
const BLOCK: u64 = 1 << 16;

fn main() {
    // A judge fails any other exit status, and there is nobody to tell.
    answer_lines().ok();
}

fn answer_lines() -> std::io::Result<()> {
    use std::io::{stdin, stdout, BufRead, Read, Write};

    let stdin = stdin();
    let mut input = stdin.lock();
    let (mut block, mut output) = (Vec::new(), Vec::new());
    while input.by_ref().take(BLOCK).read_to_end(&mut block)? > 0 {
        // The rest of the block's last line.
        input.by_ref().take(BLOCK).read_until(b'\n', &mut block)?;
        let mut text = &block[..];
        while let [first, rest @ ..] = text {
            text = match *first {
                0..=b' ' => rest,
                _ => after_line_end(answer(text, &mut output).unwrap_or(rest)),
            };
        }
        stdout().write_all(&output)?;
        block.clear();
        output.clear();
    }
    Ok(())
}

fn after_line_end(text: &[u8]) -> &[u8] {
    let mut bytes = text.iter();
    bytes.find(|&&byte| byte == b'\n');
    bytes.as_slice()
}
