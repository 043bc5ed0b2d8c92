# Examples, lessons and translations are compiled into the programs.

file(GLOB_RECURSE content CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" examples/* lessons/* icons/*)
add_library(triptych_content OBJECT)
target_link_libraries(triptych_content PRIVATE Qt6::Core)
qt_add_resources(triptych_content content PREFIX / FILES ${content})

# Each folder of ui/, and app/, has its own translation files; a language's files merge into one catalogue.
# English has files too, for its plurals.
foreach(language en vi)
    file(GLOB sources CONFIGURE_DEPENDS translations/*_${language}.ts)
    set(catalogue "${CMAKE_CURRENT_BINARY_DIR}/${language}.qm")
    add_custom_command(OUTPUT "${catalogue}" DEPENDS ${sources} VERBATIM
        COMMAND Qt6::lrelease -silent ${sources} -qm "${catalogue}")
    list(APPEND catalogues "${catalogue}")
endforeach()
add_library(triptych_translations OBJECT)
target_link_libraries(triptych_translations PRIVATE Qt6::Core)
qt_add_resources(triptych_translations translations
    PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${catalogues}
    OPTIONS --no-compress) # A catalogue is then used in place, at no cost to start-up.

# Nothing names a resource's symbols, so the linker would drop them from a static library.
foreach(library triptych_content triptych_translations)
    target_link_libraries(${library} INTERFACE $<TARGET_OBJECTS:${library}>)
endforeach()
