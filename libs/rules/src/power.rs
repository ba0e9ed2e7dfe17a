//! Power cubes, which all players share.

use crate::{Match, Millis, Power, SeatId, Tenths};
use map_utils::Tile;
use zerocopy::{Immutable, IntoBytes, TryFromBytes};

pub const CUBE_TILES: [Tile; 4] =
    [Tile::new(1, 4), Tile::new(27, 4), Tile::new(1, 24), Tile::new(27, 24)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, TryFromBytes, IntoBytes, Immutable)]
#[cfg_attr(feature = "idl-build", derive(anchor_lang::AnchorSerialize))]
#[repr(C)]
pub struct Cube {
    pub returns_at: Tenths,
    pub taker: SeatId,
    pub ghosts_eaten: u8,
}

impl Cube {
    pub fn is_there(&self, now: Millis) -> bool {
        now >= self.returns_at.millis()
    }

    fn power_ends(&self, power: &Power) -> Millis {
        self.returns_at.millis() + power.lasts - power.cube_returns
    }
}

impl Match {
    pub fn power_left(&self, now: Millis, id: SeatId) -> Millis {
        let Some(power) = &self.figures().power else { return Millis::ZERO };
        let own = self.live.cubes.iter().find(|cube| cube.taker == id);
        own.map_or(Millis::ZERO, |cube| cube.power_ends(power) - now)
    }

    pub fn is_powered(&self, now: Millis, id: SeatId) -> bool {
        self.power_left(now, id) > Millis::ZERO
    }

    pub(crate) fn powered_seats(&self, now: Millis) -> impl Iterator<Item = SeatId> + '_ {
        let power = self.figures().power.as_ref();
        let is_live = move |cube: &&Cube| power.is_some_and(|power| now < cube.power_ends(power));
        self.live
            .cubes
            .iter()
            .filter(is_live)
            .map(|cube| cube.taker)
            .filter(|&id| id != SeatId::NOBODY)
    }

    pub(crate) fn take_cube(&mut self, now: Millis, id: SeatId) {
        let Some(power) = &self.figures().power else { return };
        let tile = self.seat(id).position.tile();
        let Some(index) = CUBE_TILES.iter().position(|&place| place == tile) else { return };
        if self.live.cubes[index].is_there(now) {
            // A second cube starts the time and the bounty afresh.
            self.drop_power(id);
            let returns_at = Tenths::rounding_up(now + power.cube_returns);
            self.live.cubes[index] = Cube { returns_at, taker: id, ghosts_eaten: 0 };
        }
    }

    pub(crate) fn drop_power(&mut self, id: SeatId) {
        for cube in self.live.cubes.iter_mut().filter(|cube| cube.taker == id) {
            cube.taker = SeatId::NOBODY;
        }
    }

    pub fn is_eaten(&self, ghost: usize) -> bool {
        self.live.ghosts_return_at[ghost] != Tenths::ZERO
    }

    /// The player is powered.
    pub(crate) fn eat_ghost(&mut self, now: Millis, id: SeatId, ghost: usize) {
        let Some(power) = &self.figures().power else { return };
        let Some(cube) = self.live.cubes.iter_mut().find(|cube| cube.taker == id) else { return };
        let bounty =
            power.ghost_bounty.saturating_mul(2u16.saturating_pow(cube.ghosts_eaten.into()));
        cube.ghosts_eaten = cube.ghosts_eaten.saturating_add(1);
        self.live.ghosts_return_at[ghost] = Tenths::rounding_up(now + power.ghost_returns);
        self.gain(id, bounty);
    }
}
