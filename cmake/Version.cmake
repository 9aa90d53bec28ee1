set(hoophole_version 0.2.0)
