use bolt_lang::{
    session_keys::{self, SessionToken},
    world, AccountInfo, AnchorDeserialize, Clock, Discriminator, ProgramError, Pubkey,
    SolanaSysvar,
};
use protocol::{check, GameError};

/// The wallet for which `key` may act. Only the session program can have written a token that it
/// owns, and it does so only on both their signatures.
pub fn wallet_of(token: &AccountInfo, key: &Pubkey) -> Result<Pubkey, ProgramError> {
    check(*token.owner == session_keys::ID, GameError::InvalidSession)?;
    let data = token.try_borrow_data()?;
    let fields = data.strip_prefix(SessionToken::DISCRIMINATOR);
    let token = fields.and_then(|mut fields| SessionToken::deserialize(&mut fields).ok());
    let token = token.ok_or(GameError::InvalidSession)?;
    check(token.session_signer == *key, GameError::InvalidSession)?;
    check(token.target_program == world::ID, GameError::InvalidSession)?;
    check(Clock::get()?.unix_timestamp < token.valid_until, GameError::InvalidSession)?;
    Ok(token.authority)
}
