triptych_sources(triptych_common
    compiler_search.h compiler_search_unix.cpp compiler_search_windows.cpp
    compilers.cpp compilers.h
    job_windows.cpp job_windows.h
    parallel.cpp parallel.h
    process.h process_unix.cpp process_windows.cpp
    student_program.cpp student_program.h
    test_result.cpp test_result.h
    work_folder.cpp work_folder.h
)
