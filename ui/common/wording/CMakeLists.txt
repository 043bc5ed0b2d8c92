triptych_sources(triptych_common
    errors.cpp errors.h
    language.cpp language.h
    numbers.cpp numbers.h
    tr.h
)
