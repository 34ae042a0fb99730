ada: {submitted: 2030-03-02 12:00, comment: Clear and short.}
ben: {submitted: 2030-03-02 12:00, due: 2030-03-05, adjust: -20%, marker: second}
di: {repaired: ../class/ada.py, late: false, reason: Graded after a repair.}
eve: {attempt: 1, late: false}
