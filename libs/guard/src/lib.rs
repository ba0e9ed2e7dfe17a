//! The guard in front of every component.
//!
//! BOLT's generated handlers let anyone overwrite, take over, delegate or forge a component. The
//! guard is the entry point instead. It keeps their wire format and authority check, performs each
//! instruction itself, and refuses everything else. `docs/trust.md` has the table.

mod apply;
mod caller;
mod delegation;
mod destroy;
mod initialize;
pub mod session;
mod update;

use bolt_lang::{
    solana_program::entrypoint::ProgramResult, AccountDeserialize, AccountInfo, AccountSerialize,
    BoltMetadata, ComponentTraits, Discriminator, ProgramError, Pubkey,
};
use protocol::{check, GameError, MapStamp, PlayerStamp};

pub trait Guarded:
    AccountSerialize + AccountDeserialize + Discriminator + ComponentTraits + bolt_lang::Owner
{
    /// The component as `initialize` leaves it, authority included.
    fn blank(payer: Pubkey, entity: Pubkey) -> Self;

    fn custody(&mut self) -> Custody<'_>;
}

/// Who may decide over a component.
pub enum Custody<'a> {
    /// Its authority is the session key that paid for it.
    Player { stamp: &'a mut PlayerStamp, authority: Pubkey },
    /// Anyone may act on it, when the match allows. With nobody to refund, it stays for good.
    Shared { stamp: &'a MapStamp, refund: Option<Pubkey> },
}

/// Puts the guard in front of `$component`, whose id is `protocol::ids::$id`.
#[macro_export]
macro_rules! component {
    ($id:ident, $component:ty) => {
        protocol::entrypoint!($id, guarded);

        #[cfg(not(feature = "cpi"))]
        fn guarded(_: &Pubkey, accounts: &[AccountInfo], data: &[u8]) -> $crate::Outcome {
            use $crate::handlers::*;
            let (name, args) = data.split_first_chunk::<8>().unwrap_or((&[0; 8], &[]));
            match name.as_slice() {
                instruction::Update::DISCRIMINATOR => update::<$component>(accounts, args, false),
                instruction::UpdateWithSession::DISCRIMINATOR => {
                    update::<$component>(accounts, args, true)
                }
                instruction::Initialize::DISCRIMINATOR => initialize::<$component>(accounts),
                instruction::Delegate::DISCRIMINATOR => delegate::<$component>(accounts, args),
                instruction::Undelegate::DISCRIMINATOR => undelegate::<$component>(accounts),
                instruction::ProcessUndelegation::DISCRIMINATOR => {
                    process_undelegation::<$component>(accounts, args)
                }
                instruction::Destroy::DISCRIMINATOR => destroy::<$component>(accounts),
                _ => Err(protocol::GameError::InstructionRefused.into()),
            }
        }
    };
}

/// The same for one of a player's components, which differ only in what follows their `stamp`.
#[macro_export]
macro_rules! player_component {
    ($id:ident, $component:ty) => {
        impl $crate::Guarded for $component {
            fn blank(payer: Pubkey, _entity: Pubkey) -> Self {
                Self { bolt_metadata: BoltMetadata { authority: payer }, ..Self::default() }
            }

            fn custody(&mut self) -> $crate::Custody<'_> {
                let authority = self.bolt_metadata.authority;
                $crate::Custody::Player { stamp: &mut self.stamp, authority }
            }
        }

        $crate::component!($id, $component);
    };
}

/// BOLT's mark for a component that any signer may write, through a system.
pub const PUBLIC: BoltMetadata = BoltMetadata { authority: bolt_lang::world::ID };

#[doc(hidden)]
pub mod handlers {
    pub use crate::{delegation::*, destroy::destroy, initialize::initialize, update::update};
}

pub type Outcome = ProgramResult;

fn first<'a, 'info, const N: usize>(
    accounts: &'a [AccountInfo<'info>],
) -> Result<&'a [AccountInfo<'info>; N], ProgramError> {
    accounts.first_chunk().ok_or(ProgramError::NotEnoughAccountKeys)
}

fn require_own<C: Guarded>(account: &AccountInfo) -> Outcome {
    let is_component = account.try_borrow_data()?.starts_with(C::DISCRIMINATOR);
    Ok(check(*account.owner == C::owner() && is_component, GameError::WrongAccount)?)
}

/// Checks the owner and the type, unlike BOLT's `from_account_info`.
pub fn read<C: Guarded>(account: &AccountInfo) -> Result<C, ProgramError> {
    require_own::<C>(account)?;
    C::try_deserialize_unchecked(&mut &account.try_borrow_data()?[..])
        .map_err(|_| ProgramError::InvalidAccountData)
}

fn store<C: Guarded>(component: &C, account: &AccountInfo) -> Outcome {
    component
        .try_serialize(&mut &mut account.try_borrow_mut_data()?[..])
        .map_err(|_| ProgramError::AccountDataTooSmall)
}

/// BOLT appends the authority to every component's fields.
fn authority_of(account: &AccountInfo) -> Result<Pubkey, ProgramError> {
    let authority = account.try_borrow_data()?.last_chunk().copied();
    authority.map(Pubkey::new_from_array).ok_or(ProgramError::InvalidAccountData)
}
