find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# One program for all test classes, because linking is slow; `railyard-tests NAME` runs one class.
file(GLOB tests CONFIGURE_DEPENDS */*Test.cpp)
if(RAILYARD_THREADS)
    # The monkey starts every kind of background job.
    list(FILTER tests INCLUDE REGEX "/MonkeyTest\\.cpp$")
elseif(RAILYARD_FUZZ)
    # Sanitized programs make no package that Debian would take.
    list(FILTER tests EXCLUDE REGEX "/PackageTest\\.cpp$")
endif()
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
file(GLOB fuzz CONFIGURE_DEPENDS fuzz/*.cpp)
list(FILTER fuzz EXCLUDE REGEX "Test\\.cpp$")
add_executable(railyard-tests ${support} ${fuzz} ${tests})
compile_by_folder(railyard-tests ${support} ${fuzz} ${tests})
set_target_properties(railyard-tests PROPERTIES AUTOMOC ON)
target_link_libraries(railyard-tests PRIVATE railyard_app Qt6::Test Boost::headers rapidcheck PkgConfig::libzip)
target_compile_definitions(railyard-tests PRIVATE
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}" CLI_PROGRAM="$<TARGET_FILE:railyard-cli>"
    LUPDATE_PROGRAM="$<TARGET_FILE:Qt6::lupdate>")
target_precompile_headers(railyard-tests PRIVATE <QtWidgets> <QTest> <set> <span> <stop_token>)

if(RAILYARD_THREADS)
    target_compile_definitions(railyard-tests PRIVATE RAILYARD_THREADS)
    # See support/ThreadOrder.cpp.
    target_link_options(railyard-tests PRIVATE
        LINKER:--wrap=_ZN11QThreadPool5startESt8functionIFvvEEi LINKER:--wrap=_ZN11QThreadPoolD1Ev
        LINKER:--wrap=_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)
else()
    add_dependencies(railyard-tests railyard-cli)
endif()

if(RAILYARD_FUZZ)
    add_executable(railyard-fuzz ${fuzz} support/Archive.cpp)
    compile_by_folder(railyard-fuzz ${fuzz})
    target_link_libraries(railyard-fuzz PRIVATE railyard_core PkgConfig::libzip)
    target_link_options(railyard-fuzz PRIVATE -fsanitize=fuzzer)
    target_compile_definitions(railyard-fuzz PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endif()

foreach(file IN LISTS tests)
    get_filename_component(name "${file}" NAME_WE)
    add_test(NAME ${name} COMMAND railyard-tests ${name})
endforeach()
