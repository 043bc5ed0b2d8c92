triptych_sources(triptych_common
    csv.cpp csv.h
    folders.cpp folders.h
    mark_sheet.cpp mark_sheet.h
    marking.cpp marking.h
    program_marking.cpp program_marking.h
    submissions.cpp submissions.h
    test_files.cpp test_files.h
    xlsx.cpp xlsx.h
)
