from game.online.token_bucket import TokenBucket


def test_it_refills_evenly_up_to_its_burst_and_says_how_long_to_wait():
    bucket = TokenBucket(per_second=2, burst=4, now=0)

    assert [bucket.spend(3, 100), bucket.spend(3, 100)] == [True, False]
    assert (bucket.seconds_until(1), bucket.seconds_until(3)) == (0, 1)
    assert [bucket.spend(3, 100.5), bucket.spend(3, 101)] == [False, True]


def test_a_clock_that_is_set_back_takes_nothing_from_it():
    bucket = TokenBucket(per_second=1, burst=2, now=1000)

    assert [bucket.spend(1, now) for now in (1000, 0, 0, 1)] == [True, True, False, True]
