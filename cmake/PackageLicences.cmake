# CPack runs this once it has installed everything, and before it makes the Debian package of that.
execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/../scripts/collect-licences
                        ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX} COMMAND_ERROR_IS_FATAL ANY)
