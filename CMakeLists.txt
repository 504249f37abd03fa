cmake_minimum_required(VERSION 3.25)
project(Railyard VERSION 0.1.0 LANGUAGES CXX)

option(RAILYARD_TESTS "Build the tests" OFF)
option(RAILYARD_STRICT "Treat compiler warnings as errors" OFF)
option(RAILYARD_FUZZ "Build the fuzzer; needs Clang and the tests" OFF)
option(RAILYARD_THREADS "Build the tests for ThreadSanitizer" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM)
    # Without these settings ccache skips every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env
        "CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime" "${CCACHE_PROGRAM}")
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets PrintSupport Sql Svg LinguistTools)
find_package(Qt6 QUIET OPTIONAL_COMPONENTS Pdf) # Only for the export dialog's preview.
find_package(Boost 1.74 CONFIG REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(CLI11 REQUIRED)

add_compile_definitions(QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers)
endif()
if(MSVC)
    add_compile_options(/utf-8 /bigobj)
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # As Debian builds its own programs.
    add_link_options(LINKER:-z,relro,-z,now)
    if(CMAKE_BUILD_TYPE STREQUAL Release AND NOT RAILYARD_TESTS)
        add_compile_options(-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2 -fstack-protector-strong)
        # Every command pays in memory for the pages of its program, so unused code is left out.
        add_compile_options(-ffunction-sections -fdata-sections)
        add_link_options(LINKER:--gc-sections,-z,pack-relative-relocs)
    endif()
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${RAILYARD_STRICT})

# One unit for each folder: most of a file's compile time goes into the headers that they all share.
function(compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    # GCC takes an included source file for a header.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    foreach(source IN LISTS ARGN)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME name)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${name}")
    endforeach()
endfunction()

add_subdirectory(packaging/pack-yaml)
add_subdirectory(core)
add_subdirectory(app)
add_subdirectory(packaging)
add_subdirectory(tests/benchmark)
if(RAILYARD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
