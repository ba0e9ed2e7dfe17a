use balance::{measure, Estimate, Finding};
use clap::{value_parser, Parser};
use std::process::ExitCode;

/// Plays seeded Blitz matches between bots on all cores. Exits 0 only if every target is met.
#[derive(Parser)]
#[command(bin_name = "cargo xtask balance")]
struct Options {
    /// How many matches each line-up plays
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = value_parser!(u32).range(2..=1_000_000))]
    matches: u32,
    /// The seed of the first match; the others count up from it
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
}

fn main() -> ExitCode {
    let Options { matches, seed } = Options::parse();
    println!("{matches} matches a line-up, from seed {seed}\n");
    print_row(["", "Target", "Measured", "95% interval", ""]);
    let mut exit_code = ExitCode::SUCCESS;
    measure(matches, seed, |Finding { subject, target, estimate }| {
        let is_met = target.is_met_by(estimate);
        if !is_met {
            exit_code = ExitCode::FAILURE;
        }
        let Estimate { value, low, high } = estimate;
        let (figure, interval) = (format!("{value:.2}"), format!("{low:.2} to {high:.2}"));
        let verdict = if is_met { "met" } else { "MISSED" };
        print_row([&subject, &target.to_string(), &figure, &interval, verdict]);
    });
    exit_code
}

fn print_row([subject, target, figure, interval, verdict]: [&str; 5]) {
    println!("{subject:38}{target:14}{figure:>8}{interval:>18}  {verdict}");
}
