use map_utils::{Direction, Point, Tile};

/// The end of a path so far.
#[derive(Clone, Copy)]
pub struct Trail {
    at: Point,
    pub heading: Direction,
    /// The length of the path, in points.
    pub points: u32,
    /// How much of that the last tile took: less than four where it cuts a corner.
    pub stride: u8,
    pub tiles_left: u32,
    pub has_cube: bool,
    pub has_arrived: bool,
}

impl Trail {
    pub fn new(at: Point, points: u32, tiles_left: u32) -> Self {
        let heading = Direction::default();
        Self { at, heading, points, stride: 0, tiles_left, has_cube: false, has_arrived: false }
    }

    pub fn tile(&self) -> Tile {
        self.at.tile()
    }

    pub fn behind(&self) -> Tile {
        self.tile().next(self.heading.reversed())
    }

    /// On to the first point of the next tile.
    pub fn extended(self, heading: Direction) -> Self {
        let Point { x, y } = self.at;
        let at = match heading {
            Direction::Up => Point::new(x, (y & !3) - 1),
            Direction::Right => Point::new((x | 3) + 1, y),
            Direction::Down => Point::new(x, (y | 3) + 1),
            Direction::Left => Point::new((x & !3) - 1, y),
        };
        let stride = at.manhattan(self.at);
        let (points, tiles_left) = (self.points + stride, self.tiles_left - 1);
        Self { at, heading, points, stride: stride as u8, tiles_left, ..self }
    }
}
