find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# One program for all test classes, because linking is slow; `railyard-tests NAME` runs one class.
file(GLOB tests CONFIGURE_DEPENDS */*Test.cpp)
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_executable(railyard-tests ${support} ${tests})
compile_by_folder(railyard-tests ${support} ${tests})
set_target_properties(railyard-tests PROPERTIES AUTOMOC ON)
target_link_libraries(railyard-tests PRIVATE railyard_app Qt6::Test Boost::headers rapidcheck PkgConfig::libzip)
target_compile_definitions(railyard-tests PRIVATE
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" CLI_PROGRAM="$<TARGET_FILE:railyard-cli>")
target_precompile_headers(railyard-tests PRIVATE <QtWidgets> <QTest> <set> <span> <stop_token>)
add_dependencies(railyard-tests railyard-cli)

foreach(file IN LISTS tests)
    get_filename_component(name "${file}" NAME_WE)
    add_test(NAME ${name} COMMAND railyard-tests ${name})
endforeach()
