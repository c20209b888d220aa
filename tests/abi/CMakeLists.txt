# released/ holds the header of version 1.0.0. Never edit it.
add_library_copy(shared_copy SHARED)
set_target_properties(shared_copy PROPERTIES C_VISIBILITY_PRESET hidden
                      DEFINE_SYMBOL TC_BUILDING_DLL)
if(MINGW)
  target_link_options(shared_copy PRIVATE LINKER:--exclude-all-symbols) # as MSVC does
endif()

add_unit_test(test_released_program.c shared_copy)
target_include_directories(test_released_program PRIVATE released)

add_library(released_layout OBJECT layout.c)
target_include_directories(released_layout PRIVATE released)
target_compile_definitions(released_layout PRIVATE LAYOUT=released_layout)

add_unit_test(test_layout_kept.c tilechase released_layout)
target_sources(test_layout_kept PRIVATE layout.c)
target_compile_definitions(test_layout_kept PRIVATE LAYOUT=current_layout
                           MAJOR=${PROJECT_VERSION_MAJOR} MINOR=${PROJECT_VERSION_MINOR}
                           PATCH=${PROJECT_VERSION_PATCH})
