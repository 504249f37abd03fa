add_executable(railyard-cli cli/main.cpp cli/Commands.cpp cli/FailureCommands.cpp cli/FieldCommands.cpp cli/MaterialCommands.cpp)
target_link_libraries(railyard-cli PRIVATE railyard_core CLI11::CLI11)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp */*.h)
list(FILTER sources EXCLUDE REGEX "/app/cli/[^/]*$")
add_library(railyard_app STATIC ${sources})
compile_by_folder(railyard_app ${sources})
set_target_properties(railyard_app PROPERTIES AUTOMOC ON)
target_link_libraries(railyard_app PUBLIC railyard_core Qt6::Widgets PRIVATE Qt6::PrintSupport Qt6::Svg)
target_precompile_headers(railyard_app PRIVATE <QtWidgets> <span> <set> <stop_token>)

add_executable(railyard WIN32 main.cpp)
target_link_libraries(railyard PRIVATE railyard_app)
