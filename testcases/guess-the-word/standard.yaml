# Made by this command:
#   judge suite generate --problem guess-the-word --kind standard --seed 0 --out testcases/guess-the-word/standard.yaml
format: 1
problem: guess-the-word
cases:

  # Minimax, letter frequency and entropy win every secret, however they break
  # ties.
  - name: every-secret-1
    words: [yplrzx, motwmi, ydajap, mwguoa, vtkgnk, wokksk, xxqjzq, aengbw,
      qidrqu, hkbdac, kksifh, dfjodz, yvxyok, myuhor, siqbez, qcszkr,
      rzbrvi, vnueul, vozppl, mclpxz, nycoso, rblgen, cwkchl, yhkvbq,
      rsxqjn, rtgthz, qcljyb, afigqj, okjzaa, gzulci, jzgulj, ifsavn,
      vbxffr, ukpwur, gtdfui, gplemk, zjmhyy, orutzt, subcwb, uwdnqj,
      tqoesm, bjajaz, benbki, imslht, xyuigt, xfnpvm, vcdsbo, oatibh,
      jenbcz, jumwpm, adguvp, mwsrdz, kcutal, wgiweo, fpadiu, hkohmg,
      fjtvxe, ximmrf, raxzsc, gyjhjy, kcxmvz, mvwvez, xnraqp, alcgfq,
      qqskkq, fbavie, drznxn, cdqwhz, aqqcoj, dkfbyf, ucpmqv, zdkrwm,
      bkotdk, kpkbmd, uhmpxn, shvwxp, cvxusk, hcloxy, onijvg, yyxbts,
      whabro, skvram, ulktlg, pkohee, yedfuy, dhvbak, bwsxlr, tlubby,
      pfizxv, nlmprk, qezcpe, dxuxwr, mxyrof, htqgxz, fasqah, lydmqm,
      weciyd, bctbak, prmctw, vxisxr]
    secrets: all

  # Minimax, letter frequency and entropy win every secret, however they break
  # ties.
  - name: every-secret-2
    words: [hsurxa, klmvmn, kpnymh, rmgnqq, lwrzrc, wmybrm, xbecjv, avfmck,
      agnoek, susgow, rwpjem, aufipq, ahvzom, sugfjp, kskxcd, ofdmfk,
      hvripj, ugpyap, emwgjh, fuysuu, ysybop, gmzwsr, uogwpk, tbtkqk,
      iftztw, rfxvgn, dwhlge, bsqrfc, sfxmhp, yiqzbw, cagwcn, faztxl,
      vetagc, ekgctw, dzboon, ywckjw, zsqgxp, mrhswp, erbona, tofmkd,
      gzajlj, mgcdhu, tbwxmq, lotgbt, gffbqp, hdgpfz, lxjbny, lhwbtw,
      yfvapb, cwwmem, tsamku, onxyhp, mwfjxj, ajviwl, iayyqt, aiyoiw,
      ogroog, kuzqex, kijvio, sdluqf, puspsu, viksrn, xmslmh, zuqggl,
      kiqulo, mivkdr, kndumb, atwiht, bbmbft, hdgokg, xbaaoi, jzbdww,
      ufvrtn, exstiy, vxmmju, kgqvyk, gkpgwn, eusnpl, tcyaoh, bljmvq,
      twnopv, nupziu, xscqiq, eohusm, glrshv, ufhpgh, ihtasj, dilxpj,
      rndhjg, qfacvq, nnihjc, ndzzwe, osfbeu, jfrfrt, qfzxuo, bkpgwc,
      iadnwl, aqwceo, tlsewb, mqaeqb]
    secrets: all

  # Minimax, letter frequency and entropy win every secret, however they break
  # ties.
  - name: every-secret-3
    words: [bhelkm, rabcsq, yumjfs, uqpprx, vkcbki, pghhjn, ieilzc, iqsevv,
      dqrokp, oesxsg, ghpnnp, aqqobu, gvjqqc, vtczol, ghxino, kxhret,
      hlsmhd, lvcpwp, vlgerp, gbkzbe, bjkmer, rrrjqe, zshehb, gkfssl,
      rekwsp, lycwnn, ugiufg, cicbvv, pxesed, kbbcig, afxgyr, snmyko,
      hynope, gyyuza, tjqyun, texbmc, gadbrj, gtdnua, mdyiqp, rqecfd,
      mtjwxw, jdyjoa, iihklc, bslvhm, gjbzha, vzbove, idxgxl, dxypkn,
      xblvha, nreafk, doryht, hkfgsq, rtoapm, flmntz, njrxtf, ozwjbw,
      edawtg, ewuvoy, eexyib, ztbpxd, henmrd, bziqbh, aukhcz, rumoew,
      epyape, xkphxl, jnovew, isbcbo, mribkw, jkphxq, pohdai, jsjcjo,
      neosju, nrbnyy, gipiyk, xkifdn, kcgdww, uqpubs, rdpdzd, hoggiq,
      rtxbdj, scdqmq, fshdbj, dkfzne, bfmzfu, dwntvf, thksmz, guxjln,
      tqyxqf, cnxhpe, qgerjq, xgcsrf, zhldyl, nimift, ggbvhp, rinawd,
      kfcdgz, ekxfek, kqvusu, kndyft]
    secrets: all
