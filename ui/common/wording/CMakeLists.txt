triptych_sources(triptych_common
    errors.cpp errors.h
    faults.cpp faults.h
    hanoi_faults.cpp
    knights_faults.cpp
    language.cpp language.h
    links_faults.cpp
    numbers.cpp numbers.h
)
