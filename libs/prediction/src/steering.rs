use map_utils::{Direction, Point};
use rules::{Match, Millis, Monsters, Player};

/// How many points before a corner a turn may be asked for.
pub(crate) const EARLY_TURN: u8 = 6;
/// In the house, pushing against a wall slides the player to its door.
const DOOR_SEARCH: u8 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Intent {
    pub wanted: Option<Direction>,
    /// Followed for as long as `wanted` leads nowhere.
    pub fallback: Option<Direction>,
    pub sprint: bool,
}

/// Where the next step should lead. It is one that the rules accept, as far as they are known.
pub fn steer(
    intent: Intent,
    now: Millis,
    game: &Match,
    monsters: &Monsters,
    player: &Player,
) -> Option<Point> {
    let at = player.body.at;
    if player.pace.desync {
        // The rules ignore every step until one names the place where the player is.
        return Some(at);
    }
    let is_open = |to: Point| {
        let tile = to.tile();
        let is_locked_in = now < player.pace.locked_until && !tile.is_house();
        let is_snake = tile != at.tile() && monsters.snake.body.contains(&tile);
        !(tile.is_wall() || is_locked_in || is_snake)
    };
    let wanted = intent.wanted?;
    let heading = intent.fallback.unwrap_or(player.body.orientation);
    let ways = [way_to_corner(at, wanted, heading), Some(wanted), intent.fallback];
    let way = ways.into_iter().flatten().find(|&way| is_open(at.next(way)))?;

    let (walk, sprint) = (at.next(way), at.next(way).next(way));
    let has_breath = player.pace.can_sprint(monsters.active_time(game, now), game.figures());
    Some(if intent.sprint && has_breath && is_open(sprint) { sprint } else { walk })
}

/// The way along the wall to an opening for `turn`, when there is none right here.
fn way_to_corner(at: Point, turn: Direction, heading: Direction) -> Option<Direction> {
    if opens(at, turn) {
        None
    } else if at.tile().is_house() {
        turn.sides().into_iter().find(|&side| opens_within(at, turn, side, DOOR_SEARCH))
    } else {
        let is_across = heading.is_horizontal() != turn.is_horizontal();
        (is_across && opens_within(at, turn, heading, EARLY_TURN)).then_some(heading)
    }
}

pub(crate) fn opens(at: Point, turn: Direction) -> bool {
    !at.tile().next(turn).is_wall()
}

pub(crate) fn opens_within(at: Point, turn: Direction, along: Direction, points: u8) -> bool {
    core::iter::successors(Some(at), |point| Some(point.next(along)))
        .take(usize::from(points) + 1)
        .take_while(|point| !point.tile().is_wall())
        .any(|point| opens(point, turn))
}
