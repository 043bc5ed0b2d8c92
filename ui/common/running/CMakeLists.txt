triptych_sources(triptych_common
    compilers.cpp compilers.h
    parallel.cpp parallel.h
    process.h process_unix.cpp
    student_program.cpp student_program.h
    test_result.cpp test_result.h
    work_folder.cpp work_folder.h
)
