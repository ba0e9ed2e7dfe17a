//! Shortest distances without a search at run time.
//!
//! Every corridor tile lies on a stretch between two junctions. The compiler searches from each
//! junction once, and a distance is then the best of four ways through the stretches' ends.

use crate::{
    bfs::{Distances, Walker},
    coins::{corridor_rank, CORRIDOR_COUNT},
    maze::{HOUSE_CENTRE, TILE_COUNT},
    Direction, Tile,
};

/// For a player, to the middle of the house.
pub static HOME: Distances = Distances::search(HOUSE_CENTRE, Walker::Player);

/// How far a monster walks between two corridor tiles.
pub fn distance(from: Tile, to: Tile) -> u32 {
    let (from, to) = (&PLACES[corridor_rank(from)], &PLACES[corridor_rank(to)]);
    let through = |out: End, back: End| {
        let between = BETWEEN_JUNCTIONS[out.junction as usize][back.junction as usize];
        u32::from(out.tiles) + u32::from(between) + u32::from(back.tiles)
    };
    let ([a, b], [c, d]) = (from.ends, to.ends);
    let shortest = through(a, c).min(through(a, d)).min(through(b, c)).min(through(b, d));
    if from.stretch == to.stretch {
        shortest.min(a.tiles.abs_diff(c.tiles).into())
    } else {
        shortest
    }
}

#[derive(Clone, Copy)]
struct End {
    junction: u8,
    tiles: u8,
}

#[derive(Clone, Copy)]
struct Place {
    /// A junction is a stretch of its own, and both of its ends.
    stretch: u16,
    ends: [End; 2],
}

const fn is_junction(tile: Tile) -> bool {
    let (mut exits, mut way) = (0, 0);
    while tile.is_corridor() && way < Direction::ALL.len() {
        exits += tile.next(Direction::ALL[way]).is_corridor() as u8;
        way += 1;
    }
    exits > 2
}

/// The junctions come first in the array; the number says how many there are.
const FOUND: ([Tile; CORRIDOR_COUNT], usize) = {
    let (mut junctions, mut count) = ([HOUSE_CENTRE; CORRIDOR_COUNT], 0);
    let mut index = 0;
    while index < TILE_COUNT {
        if is_junction(Tile::from_index(index)) {
            junctions[count] = Tile::from_index(index);
            count += 1;
        }
        index += 1;
    }
    (junctions, count)
};
const JUNCTIONS: &[Tile] = FOUND.0.split_at(FOUND.1).0;

#[allow(long_running_const_eval)]
static BETWEEN_JUNCTIONS: [[u8; JUNCTIONS.len()]; JUNCTIONS.len()] = {
    let mut table = [[0; JUNCTIONS.len()]; JUNCTIONS.len()];
    let mut from = 0;
    while from < JUNCTIONS.len() {
        let distances = Distances::search(JUNCTIONS[from], Walker::Monster);
        let mut to = 0;
        while to < JUNCTIONS.len() {
            table[from][to] = distances.to(JUNCTIONS[to]);
            to += 1;
        }
        from += 1;
    }
    table
};

static PLACES: [Place; CORRIDOR_COUNT] = {
    let mut places =
        [Place { stretch: 0, ends: [End { junction: 0, tiles: 0 }; 2] }; CORRIDOR_COUNT];
    let mut junction = 0;
    while junction < JUNCTIONS.len() {
        let (end, first_stretch) = (End { junction: junction as u8, tiles: 0 }, junction * 5 + 1);
        places[corridor_rank(JUNCTIONS[junction])] =
            Place { stretch: first_stretch as u16 + 4, ends: [end; 2] };
        let mut way = 0;
        while way < Direction::ALL.len() {
            mark_stretch(&mut places, end, Direction::ALL[way], (first_stretch + way) as u16);
            way += 1;
        }
        junction += 1;
    }
    places
};

/// Walks from a junction to the next. Each stretch is walked twice, and the first walk names it.
const fn mark_stretch(places: &mut [Place], mut end: End, mut way: Direction, stretch: u16) {
    let mut tile = JUNCTIONS[end.junction as usize].next(way);
    while tile.is_corridor() && !is_junction(tile) {
        end.tiles += 1;
        let place = &mut places[corridor_rank(tile)];
        if place.stretch == 0 {
            *place = Place { stretch, ends: [end; 2] };
        } else {
            place.ends[1] = end;
        }
        way = way.reversed().clockwise();
        while !tile.next(way).is_corridor() {
            way = way.clockwise();
        }
        tile = tile.next(way);
    }
}
