cmake_minimum_required(VERSION 3.16)
project(tilechase VERSION 1.2.0 LANGUAGES C
        DESCRIPTION "How a game enemy chases its prey across a tile grid")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(TILECHASE_APP "Build the program, which needs SDL2, as well as the library" ${top_level})
option(TILECHASE_WEB "Let the program write web pages, if clang can build for WebAssembly" ON)
option(TILECHASE_TESTS "Build the tests, if cmocka is found" ${top_level})
option(TILECHASE_INSTALL "Have install rules" ${top_level})
option(TILECHASE_WASM "Set by the build that makes the WebAssembly modules" OFF)
mark_as_advanced(TILECHASE_WASM)
option(TILECHASE_BENCH "Build the benchmark, which needs libtcod" OFF)
option(TILECHASE_STRICT "Treat warnings as errors" OFF)
option(TILECHASE_SANITIZE "Build with ASan and UBSan" OFF)
option(TILECHASE_FUZZ "Link the fuzz targets with libFuzzer, which needs clang" OFF)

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
    # Sizes are named by anonymous enums, which C makes plain ints.
    add_compile_options($<$<C_COMPILER_ID:Clang>:-Wno-enum-float-conversion>)
    # MinGW's isfinite narrows its argument in a branch that is not taken.
    add_compile_options($<$<BOOL:${MINGW}>:-Wno-float-conversion>)
  endif()
  if(TILECHASE_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
  endif()
  if(TILECHASE_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
  endif()
endif()

if(TILECHASE_INSTALL)
  include(GNUInstallDirs)
endif()
add_subdirectory(src/path)
if(TILECHASE_APP)
  add_subdirectory(src)
endif()
if(TILECHASE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(top_level AND TILECHASE_APP AND TILECHASE_INSTALL AND NOT WIN32)
  set(CPACK_GENERATOR DEB)
  set(CPACK_STRIP_FILES ON)
  # Debian requires an address and the project has none, hence the reserved domain.
  set(CPACK_PACKAGE_CONTACT "The tilechase authors <authors@tilechase.invalid>" CACHE STRING
      "The package's maintainer")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
      "Step through a Bresenham chase in a window, save it as a PNG, SVG or GIF
figure, or print it as a table. The package also holds the C library for
lines, routes and pursuit, with its header.")
  set(CPACK_DEBIAN_PACKAGE_SECTION education)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-dejavu-core)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-wqy-microhei | fonts-noto-cjk, zenity, xclip | wl-clipboard")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
  include(CPack)
endif()
