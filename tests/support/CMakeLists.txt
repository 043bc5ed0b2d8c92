triptych_sources(test_support
    scratch_folder.cpp scratch_folder.h
    task_examples.h
    test_registry.cpp test_registry.h
)
