use crate::GameError;
use bolt_lang::*;

/// The rollups that a match may be lent to. Whoever runs one can rewrite what it holds.
#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Default, PartialEq, Eq)]
pub enum Validator {
    #[default]
    Local,
    Eu,
    Us,
    Asia,
}

const TRUSTED: &[(Validator, Pubkey)] = &[
    #[cfg(feature = "localnet")]
    (Validator::Local, Pubkey::from_str_const("mAGicPQYBMvcYveUZA5F5UNNwyHvfYh5xkLS2Fr1mev")),
    (Validator::Eu, Pubkey::from_str_const("MEUGGrYPxKk17hCr7wpT6s8dtNokZj5U2L57vjYMS8e")),
    (Validator::Us, Pubkey::from_str_const("MUS3hc9TCw4cGC12vHNoYcCGzJG1txjgQLZWVoeNHNd")),
    (Validator::Asia, Pubkey::from_str_const("MAS1Dt9qreoRMQ14YQuhg8UTZMMzDdKhmkZMECCzk57")),
];

impl Validator {
    pub fn with_identity(identity: &Pubkey) -> std::result::Result<Self, GameError> {
        let listed = TRUSTED.iter().find(|(_, trusted)| trusted == identity);
        listed.map(|&(validator, _)| validator).ok_or(GameError::UntrustedValidator)
    }
}
