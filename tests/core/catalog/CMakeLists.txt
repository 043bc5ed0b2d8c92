triptych_sources(core_tests
    catalog_test.cpp
    marker_test.cpp
)
