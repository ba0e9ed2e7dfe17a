use map_utils::Random;

#[test]
fn numbers_are_spread_evenly_whatever_the_seed() {
    for seed in [0, 1, u32::MAX] {
        let (mut random, mut counts) = (Random::new(seed), [0; 7]);
        (0..14_000).for_each(|_| counts[random.below(7) as usize] += 1);
        assert!(counts.iter().all(|count| (1850..2150).contains(count)), "{counts:?}");
    }
}

#[test]
fn picking_draws_a_number_only_for_a_real_choice() {
    let mut random = Random::new(5);
    assert_eq!((random.pick(0..0), random.pick(3..4)), (None, Some(3)));
    assert_eq!(random, Random::new(5));

    let picks: Vec<_> = (0..50).filter_map(|_| random.pick(0..3)).collect();
    assert!((0..3).all(|option| picks.contains(&option)));
}
