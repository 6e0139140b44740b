//! Tells psq's kinds of line apart.

const MAGIC: &str = "piskvorky";
pub const LINE_LENGTH: usize = 5;

/// What follows the magic word, if `line` is a header.
pub fn header(line: &str) -> Option<&str> {
    let line = line.trim_start_matches([' ', '\t', '"']);
    let (magic, rest) = line.split_at_checked(MAGIC.len())?;
    let size = magic.eq_ignore_ascii_case(MAGIC).then(|| rest.trim_start())?;
    size.starts_with(|symbol: char| symbol.is_ascii_digit()).then_some(size)
}

/// A line's fields. Spreadsheets change the separator, add quotes and pad rows.
pub fn fields(line: &str) -> Vec<&str> {
    let mut fields: Vec<&str> =
        line.split([',', ';', '\t']).map(|field| field.trim().trim_matches('"')).collect();
    while fields.pop_if(|field| field.is_empty()).is_some() {}
    fields
}

pub fn is_number(field: &str) -> bool {
    field.parse::<i64>().is_ok()
}

/// Whether `line` has two numbers, which no name or code has.
pub fn resembles_move(line: &str) -> bool {
    let words = line.split([',', ';', '\t', ' ', '|']).map(|word| word.trim_matches('"'));
    (words.filter(|word| is_number(word)).count() >= 2 && !line.contains(char::is_alphabetic))
        || fields(line).iter().filter(|field| is_number(field)).count() >= 2
}

/// Whether `line` is several numbers and no word, whatever parts them.
pub fn is_only_numbers(line: &str) -> bool {
    let numbers = line.split(|symbol: char| !symbol.is_ascii_digit()).filter(|run| !run.is_empty());
    numbers.count() >= 2 && !line.contains(char::is_alphabetic)
}
