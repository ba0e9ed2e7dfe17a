use balance::Estimate;

fn rounded(Estimate { value, low, high }: Estimate) -> String {
    format!("{value:.3} {low:.3} {high:.3}")
}

#[test]
fn a_share_has_wilsons_interval() {
    assert_eq!(rounded(Estimate::share(50.0, 100)), "0.500 0.404 0.596");
    assert_eq!(rounded(Estimate::share(10.0, 10)), "1.000 0.722 1.000");
}

#[test]
fn a_mean_is_within_two_standard_errors() {
    assert_eq!(rounded(Estimate::mean(&[1.0, 3.0])), "2.000 0.040 3.960");
}
