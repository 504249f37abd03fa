include(GNUInstallDirs)
set(share "${CMAKE_INSTALL_DATADIR}")

install(TARGETS railyard railyard-cli)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/resources/examples" "${PROJECT_SOURCE_DIR}/resources/schema"
    DESTINATION "${share}/railyard")
install(FILES "${PROJECT_SOURCE_DIR}/README.md" DESTINATION "${share}/doc/railyard")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION "${share}/doc/railyard")

if(WIN32 OR APPLE)
    return()
endif()

install(FILES desktop/railyard.desktop DESTINATION "${share}/applications")
install(FILES desktop/railyard.xml DESTINATION "${share}/mime/packages")
install(FILES desktop/app.railyard.Railyard.metainfo.xml DESTINATION "${share}/metainfo")
install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/railyard.svg" DESTINATION "${share}/icons/hicolor/scalable/apps")
install(FILES completion/railyard-cli.bash RENAME railyard-cli DESTINATION "${share}/bash-completion/completions")
install(FILES completion/railyard-cli.zsh RENAME _railyard-cli DESTINATION "${share}/zsh/vendor-completions")

add_custom_command(OUTPUT railyard-cli.1.gz railyard.1.gz
    COMMAND railyard-cli --manual-page > railyard-cli.1
    COMMAND "${CMAKE_COMMAND}" -E copy "${CMAKE_CURRENT_SOURCE_DIR}/railyard.1" .
    COMMAND gzip -9nf railyard-cli.1 railyard.1
    DEPENDS railyard-cli railyard.1 VERBATIM)
add_custom_target(manual-pages ALL DEPENDS railyard-cli.1.gz railyard.1.gz)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/railyard.1.gz" "${CMAKE_CURRENT_BINARY_DIR}/railyard-cli.1.gz"
    DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

set(RAILYARD_MAINTAINER "Railyard maintainers <maintainers@railyard.example>" CACHE STRING
    "Who answers for the Debian package")
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME railyard)
set(CPACK_PACKAGE_CONTACT "${RAILYARD_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "design and check the network fabric of a GPU cluster")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Railyard generates leaf and spine wiring from racks, scalable units and rail
groups, with a cable schedule, reach checks and a bill of materials. It shows
what is left after failures, and compares ibnetdiscover or LLDP output with
the plan to list the repairs.

This package holds the window and the command line.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these as plugins and data, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugin-pdf, libqt6sql6-sqlite, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "libqt6sql6-psql, qt6-translations-l10n, qt6-wayland, fonts-wqy-microhei | fonts-noto-cjk")
configure_file(debian/add-documents.cmake.in add-documents.cmake @ONLY)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_BINARY_DIR}/add-documents.cmake")
set(CPACK_OUTPUT_CONFIG_FILE "${PROJECT_BINARY_DIR}/CPackConfig.cmake")
include(CPack)
