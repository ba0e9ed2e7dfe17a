//! Prints Surfpool's events.

use surfpool_types::SimnetEvent;

pub fn print(event: SimnetEvent) {
    match event {
        SimnetEvent::CoreStarted(_) => println!("serving"),
        SimnetEvent::InfoLog(_, message) => println!("info: {message}"),
        SimnetEvent::WarnLog(_, message) => println!("warn: {message}"),
        SimnetEvent::ErrorLog(_, message) => println!("error: {message}"),
        SimnetEvent::Aborted(message) => {
            eprintln!("l1: aborted: {message}");
            std::process::exit(1);
        }
        SimnetEvent::TransactionProcessed(at, meta, error) => {
            let outcome = error.map_or("ok".into(), |e| format!("FAILED {e:?}"));
            println!("{} tx {} {outcome}", at.format("%T%.3f"), meta.signature);
            meta.logs.iter().for_each(|line| println!("    {line}"));
        }
        _ => {}
    }
}
