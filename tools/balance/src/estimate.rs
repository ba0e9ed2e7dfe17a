/// Nineteen samples in twenty have a mean within this many standard errors of the truth.
const Z: f64 = 1.96;

/// What a sample says, and the 95% confidence interval around it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// Wilson's interval, which claims no certainty even when every match was won.
    pub fn share(wins: f64, matches: usize) -> Self {
        let n = matches as f64;
        let (value, prior) = (wins / n, Z * Z / n);
        let centre = (value + prior / 2.0) / (1.0 + prior);
        let error = Z * ((value * (1.0 - value) + prior / 4.0) / n).sqrt() / (1.0 + prior);
        Self { value, low: (centre - error).max(0.0), high: (centre + error).min(1.0) }
    }

    /// Of two or more samples.
    pub fn mean(samples: &[f64]) -> Self {
        let n = samples.len() as f64;
        let value = samples.iter().sum::<f64>() / n;
        let variance =
            samples.iter().map(|sample| (sample - value).powi(2)).sum::<f64>() / (n - 1.0);
        let error = Z * (variance / n).sqrt();
        Self { value, low: value - error, high: value + error }
    }

    pub fn times(self, factor: f64) -> Self {
        Self { value: self.value * factor, low: self.low * factor, high: self.high * factor }
    }
}
