get_target_property(library_sources tilechase SOURCES)
function(add_library_copy name type)
  add_library(${name} ${type} ${library_sources})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(${name} PUBLIC $<$<BOOL:${UNIX}>:m>)
endfunction()

# A copy with its allocator renamed. Being static, it also has the hidden names.
add_library_copy(counted STATIC)
target_include_directories(counted INTERFACE ${PROJECT_SOURCE_DIR}/include)
foreach(name malloc calloc realloc free)
  target_compile_definitions(counted PRIVATE ${name}=counted_${name})
endforeach()

# A static copy, for its hidden names.
add_library_copy(uncounted STATIC)
target_include_directories(uncounted INTERFACE ${PROJECT_SOURCE_DIR}/include)

find_package(Threads REQUIRED)
add_unit_test(test_line.c counted)
add_unit_test(test_field.c uncounted)
add_unit_test(test_prey.c uncounted)
add_unit_test(test_staircase.c tilechase)
add_unit_test(test_chase.c tilechase)
add_unit_test(test_search.c tilechase Threads::Threads)
add_unit_test(test_pursuit.c tilechase)
add_unit_test(test_steady.c tilechase)
add_unit_test(test_pack.c tilechase)
add_unit_test(test_predator.c tilechase)
add_unit_test(test_search_slices.c tilechase)
add_unit_test(test_chase_slices.c tilechase)
add_unit_test(test_no_memory.c counted)

add_executable(game_loop ${PROJECT_SOURCE_DIR}/docs/game_loop.c)
target_link_libraries(game_loop PRIVATE tilechase)
add_test(NAME game_loop COMMAND game_loop)
set_tests_properties(game_loop PROPERTIES PASS_REGULAR_EXPRESSION "caught at 11,2 on tick 12")

add_subdirectory(../abi abi)
