//! Numbers and plurals.

/// `1234567` as `1,234,567`.
pub fn grouped(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// `1 move`, `2 moves`: for English nouns that take a plain `s`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_and_nouns_agree() {
        assert_eq!(grouped(1_002_030), "1,002,030");
        assert_eq!(count(1, "move"), "1 move");
        assert_eq!(count(1000, "move"), "1,000 moves");
    }
}
