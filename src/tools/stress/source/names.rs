//! The names that a compiler insists on.

pub struct Names {
    /// The name of a copy, which is built in place of the user's file.
    pub source: String,
    /// What `{program}` stands for, if that is not a file.
    pub program: Option<String>,
}

/// A file must be called after its public class, and a program is started by the name of the
/// class that has `main`.
pub fn of_java(source: &str) -> Names {
    let code = without_comments_and_literals(source).replace('{', " { ").replace('}', " } ");
    let is_separator = |c: char| c.is_whitespace() || "();<>".contains(c);
    let words: Vec<&str> = code.split(is_separator).filter(|word| !word.is_empty()).collect();

    let (mut package, mut class) = (String::new(), "Main");
    let (mut public_class, mut startable) = (None, Vec::new());
    let (mut depth, mut is_public) = (0, false);
    for pair in words.windows(2) {
        match (depth, pair[0], pair[1]) {
            (_, "{", _) => depth += 1,
            (_, "}", _) => depth -= 1,
            (0, "package", name) => package = format!("{name}."),
            (0, "public", _) => is_public = true,
            (0, "class" | "interface" | "enum" | "record", name) if is_identifier(name) => {
                class = name;
                public_class = public_class.or(is_public.then_some(name));
            }
            (_, "void", "main") => startable.push(class),
            _ => {}
        }
    }
    // A judge starts `Main`, and another class may have a `main` for its own tests.
    let rank = |name: &&str| (*name != "Main", Some(*name) != public_class);
    let main_class = startable.into_iter().min_by_key(rank).unwrap_or(class);
    Names {
        source: format!("{}.java", public_class.unwrap_or(main_class)),
        program: Some(package + main_class),
    }
}

fn is_identifier(word: &str) -> bool {
    word.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '$')
}

fn without_comments_and_literals(mut source: &str) -> String {
    const BRACKETS: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut code = String::new();
    // What will close the comment or literal that is open.
    let mut closing: Option<&str> = None;
    while let Some(next) = source.chars().next() {
        let opened = BRACKETS.iter().find(|(opening, _)| source.starts_with(opening));
        let characters_taken = match (closing, opened) {
            (Some(end), _) if source.starts_with(end) => {
                closing = None;
                code.push(' ');
                end.len()
            }
            (Some(end), _) if next == '\\' && end.starts_with(['"', '\'']) => 2,
            (Some(_), _) => 1,
            (None, Some((opening, end))) => {
                closing = Some(end);
                opening.len()
            }
            (None, None) => {
                code.push(next);
                1
            }
        };
        let mut rest = source.chars();
        rest.nth(characters_taken - 1);
        source = rest.as_str();
    }
    code
}
