package permit

import "os"

// access has to open the file, since Windows has no other way to ask. A folder is only shown to be readable.
func access(path string, folder bool, use Use) error {
	flag := os.O_RDONLY
	if use == Write && !folder {
		flag = os.O_RDWR
	}
	file, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return file.Close()
}
