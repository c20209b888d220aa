cmake_minimum_required(VERSION 3.16)
project(tilechase VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "How a game enemy chases its prey across a tile grid")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(TILECHASE_APP "Build the program, which needs SDL2, as well as the library" ${top_level})
option(TILECHASE_TESTS "Build the tests, if cmocka is found" ${top_level})
option(TILECHASE_STRICT "Treat warnings as errors" OFF)
option(TILECHASE_SANITIZE "Build with ASan and UBSan" OFF)

if(top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  # A fused multiply-add rounds differently, which would change pictures between processors.
  add_compile_options(-ffp-contract=off -Wall -Wextra)
  if(TILECHASE_STRICT)
    add_compile_options(-Werror -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wvla -Wcast-qual
                        -Wstrict-prototypes -Wmissing-prototypes -Wundef)
  endif()
  if(TILECHASE_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
  endif()
endif()

add_subdirectory(src/path)
if(TILECHASE_APP)
  add_subdirectory(src)
endif()
if(TILECHASE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
