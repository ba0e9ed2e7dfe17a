use map_utils::{
    bfs::{Distances, Walker},
    maze::{corridors, tiles, CORNERS, DOORS, HOUSE_CENTRE, SIZE},
    Direction, Tile,
};

#[test]
fn it_is_mirrored_left_to_right() {
    for tile in tiles() {
        assert_eq!(tile.terrain(), Tile::new(SIZE - 1 - tile.x, tile.y).terrain(), "{tile:?}");
    }
}

#[test]
fn its_border_and_all_beyond_are_wall() {
    for (x, y) in (0..=u8::MAX).flat_map(|x| (0..=u8::MAX).map(move |y| (x, y))) {
        let is_inside = (1..28).contains(&x) && (1..28).contains(&y);
        assert!(is_inside || Tile::new(x, y).is_wall(), "{x}, {y}");
    }
}

#[test]
fn corridors_are_one_tile_wide() {
    for tile in corridors() {
        let (right, below) = (tile.next(Direction::Right), tile.next(Direction::Down));
        let square = [right, below, right.next(Direction::Down)];
        assert!(square.iter().any(|tile| tile.is_wall()), "{tile:?}");
    }
}

#[test]
fn it_has_no_dead_end_even_for_a_monster() {
    assert_eq!(corridors().find(|tile| tile.exits().count() < 2), None);
}

#[test]
fn every_floor_tile_is_reachable() {
    for (origin, walker) in [(HOUSE_CENTRE, Walker::Player), (CORNERS[0], Walker::Monster)] {
        let distances = Distances::search(origin, walker);
        for tile in tiles().filter(|&tile| walker.may_enter(tile)) {
            assert_ne!(distances.to(tile), Distances::UNREACHABLE, "{tile:?}");
        }
    }
}

#[test]
fn it_has_close_to_360_coin_tiles() {
    assert!((345..=360).contains(&corridors().count()), "{}", corridors().count());
}

#[test]
fn the_house_is_five_tiles_square_with_four_doors() {
    let doors = [(14, 11), (17, 14), (14, 17), (11, 14)].map(|(x, y)| Tile::new(x, y));
    assert_eq!(DOORS, doors);
    for tile in tiles() {
        let is_room = (12..=16).contains(&tile.x) && (12..=16).contains(&tile.y);
        assert_eq!(tile.is_house(), is_room || doors.contains(&tile), "{tile:?}");
        if tile.is_house() {
            assert_eq!(tile.exits().count(), usize::from(doors.contains(&tile)), "{tile:?}");
        }
    }
}

#[test]
fn the_corners_are_corridors() {
    assert!(CORNERS.iter().all(|corner| corner.is_corridor()));
}
