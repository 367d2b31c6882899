#![no_main]

mod json;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| ticktoys::fuzzing::test_file(bytes));
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, room: usize, seed: u32| {
    json::mutate(data, size, room, seed)
});
