subdir('systems')
