use balance::{Estimate, Target, Target::*};

fn verdicts<const N: usize>(target: Target, values: [f64; N]) -> [bool; N] {
    values.map(|value| target.is_met_by(Estimate { value, low: value - 0.2, high: value + 0.2 }))
}

#[test]
fn only_the_seats_get_the_benefit_of_the_doubt() {
    assert_eq!(verdicts(PercentAtLeast(90.0), [89.9, 90.0]), [false, true]);
    assert_eq!(verdicts(Between(1.0, 5.0), [0.9, 1.0, 5.0, 5.1]), [false, true, true, false]);
    assert_eq!(verdicts(AtMostWithinError(1.25), [1.0, 1.4, 1.5]), [true, true, false]);
}
