# One libFuzzer program for each kind of file that we read. The `fuzz` preset instruments the libraries.
function(triptych_fuzzer name library)
    add_executable(fuzz_${name} ${name}/${name}_fuzzer.cpp require.h)
    target_link_libraries(fuzz_${name} PRIVATE ${library})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endfunction()

triptych_fuzzer(puzzle triptych_core)
triptych_fuzzer(answer triptych_core)
triptych_fuzzer(document triptych_stages)
