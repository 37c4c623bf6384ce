use std::sync::Mutex;

use spillebord_yatzy::{Rules, Solution};

use crate::{assert_near, nordic, rules};

#[test]
fn finds_the_published_values() {
    assert_near(nordic().expected_score(), 248.439989, 1e-4);
    for (keys, expected) in [
        (r#""order": "forced""#, 122.558527),
        (r#""order": "forced", "bonus_at": 42"#, 150.216797),
        (r#""order": "upper-first""#, 204.872343),
        (r#""yatzy_adds_pips": true"#, 256.4142),
        (r#""four_alike_is_two_pairs": true"#, 248.644059),
        (r#""yatzy_is_house": true"#, 248.468091),
        (r#""sheet": "compact""#, 212.384152),
    ] {
        assert_near(Solution::solve(rules(keys)).expected_score(), expected, 1e-4);
    }
}

#[test]
fn finds_the_published_value_of_maxi() {
    let maxi = rules(r#""sheet": "maxi", "bonus": 50, "bonus_at": 75"#);
    assert_near(Solution::solve(maxi).expected_score(), 383.305389, 1e-3);
}

#[test]
fn progress_reaches_the_end() {
    let shares = Mutex::new(Vec::new());
    Solution::solve_with(rules(r#""order": "upper-first""#), |s| shares.lock().unwrap().push(s));
    let shares = shares.into_inner().unwrap();
    assert!(shares.len() > 100 && shares.iter().all(|share| (0.0..=1.0).contains(share)));
    assert_eq!(shares.last(), Some(&1.0));
}

fn bytes_of(solution: &Solution) -> Vec<u8> {
    let mut bytes = Vec::new();
    solution.write_to(&mut bytes).unwrap();
    bytes
}

#[test]
fn a_stored_solution_reads_back_the_same() {
    let bytes = bytes_of(nordic());
    let read = Solution::read_from(Rules::default(), &bytes[..]).unwrap();
    assert_eq!(read.expected_score(), nordic().expected_score());
    assert!(bytes_of(&read) == bytes);
}

#[test]
fn a_damaged_short_or_foreign_solution_is_refused() {
    let forced = rules(r#""order": "forced""#);
    let bytes = bytes_of(&Solution::solve(forced));
    for place in (0..bytes.len()).rev().step_by(3) {
        let mut damaged = bytes.clone();
        damaged[place] ^= 1;
        assert!(Solution::read_from(forced, &damaged[..]).is_err(), "byte {place}");
        assert!(Solution::read_from(forced, &bytes[..place]).is_err(), "{place} bytes");
    }
    for keys in [r#""bonus": 51"#, r#""bonus_at": 64"#, r#""yatzy_is_house": true"#] {
        let other = rules(&format!(r#""order": "forced", {keys}"#));
        assert_ne!(Solution::key(other), Solution::key(forced));
        assert!(Solution::read_from(other, &bytes[..]).is_err(), "{keys}");
    }
}
