//! Borsh for the types that components hold, as one copy instead of a field at a time.

use crate::{Body, Coins, Match, Monsters, Pace, Settings};
use anchor_lang::{AnchorDeserialize, Space};
use std::io;
use zerocopy::TryFromBytes;

macro_rules! store_as_bytes {
    ($($stored:ty),*) => {$(
        impl Space for $stored {
            const INIT_SPACE: usize = size_of::<Self>();
        }

        // An IDL build derives this instead, to describe the fields.
        #[cfg(not(feature = "idl-build"))]
        impl anchor_lang::AnchorSerialize for $stored {
            fn serialize<W: io::Write>(&self, writer: &mut W) -> io::Result<()> {
                writer.write_all(zerocopy::IntoBytes::as_bytes(self))
            }
        }

        impl AnchorDeserialize for $stored {
            fn deserialize_reader<R: io::Read>(reader: &mut R) -> io::Result<Self> {
                let mut bytes = [0; size_of::<Self>()];
                reader.read_exact(&mut bytes)?;
                Self::try_read_from_bytes(&bytes).map_err(|_| io::ErrorKind::InvalidData.into())
            }
        }
    )*};
}

store_as_bytes!(Body, Coins, Match, Monsters, Pace, Settings);
