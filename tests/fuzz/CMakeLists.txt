# One libFuzzer program for each kind of file that we read. The `fuzz` preset instruments the libraries:
#   cmake --preset fuzz && cmake --build --preset fuzz
#   mkdir -p build/fuzz/corpus/{puzzle,answer,document} && cd build/fuzz
#   bin/fuzz_puzzle corpus/puzzle ../../resources/examples -dict=../../tests/fuzz/words.dict -max_len=600
#   bin/fuzz_answer corpus/answer -dict=../../tests/fuzz/words.dict -max_len=400
#   bin/fuzz_document corpus/document ../../tests/fuzz/document/seeds -max_len=3000
function(triptych_fuzzer name library)
    add_executable(fuzz_${name} ${name}/${name}_fuzzer.cpp require.h)
    target_link_libraries(fuzz_${name} PRIVATE ${library})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endfunction()

triptych_fuzzer(puzzle triptych_descriptions)
triptych_fuzzer(answer triptych_core)
triptych_fuzzer(document triptych_export)
