# Gives the staged files the shape that Debian's policy asks for, just before they are packed.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/clawdcursor)

file(READ ${doc}/LICENSE licence)
file(WRITE ${doc}/copyright "The programs link Qt HttpServer, so they are distributed under version 3 of the
GNU General Public License: see /usr/share/common-licenses/GPL-3.
Their source is under this licence:

${licence}")
file(REMOVE ${doc}/LICENSE)
file(CREATE_LINK copyright ${doc}/LICENSE SYMBOLIC)

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${doc}/changelog "clawdcursor (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Built from source. The history is in its Git repository.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
file(CHMOD ${doc}/copyright ${doc}/changelog PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

file(GLOB pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9n ${doc}/changelog ${pages} COMMAND_ERROR_IS_FATAL ANY)
